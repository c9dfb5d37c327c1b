// What a box of code does beyond a plain <textarea>. Each change goes the way that typing does, so
// that it can be undone.
import { page } from './module.js';
import { layer } from './parts.js';

/** @param {EventTarget | null} target */
const codeBox = (target) => (target instanceof HTMLTextAreaElement && 'code' in target.dataset ? target : null);

/**
 * Shift+Tab leaves the box where there is no indent to take away.
 * @param {KeyboardEvent} event
 */
function indent(event) {
    const box = codeBox(event.target);
    if (!box || event.key !== 'Tab' || event.isComposing || event.ctrlKey || event.altKey || event.metaKey) return;
    const { value, selectionStart, selectionEnd } = box;
    const step = /^\t/m.test(value) ? '\t' : '    ';
    if (!event.shiftKey && !value.slice(selectionStart, selectionEnd).includes('\n')) {
        event.preventDefault();
        document.execCommand('insertText', false, step);
        return;
    }
    const start = value.slice(0, selectionStart).lastIndexOf('\n') + 1;
    const end = `${value}\n`.indexOf('\n', Math.max(selectionStart, selectionEnd - 1));
    const lines = value.slice(start, end);
    const moved = event.shiftKey ? lines.replace(/^(\t| {1,4})/gm, '') : lines.replace(/^(?=.)/gm, step);
    if (moved === lines) return;
    event.preventDefault();
    box.setSelectionRange(start, end);
    document.execCommand(moved ? 'insertText' : 'delete', false, moved);
    const caret = Math.max(start, selectionStart + moved.length - lines.length);
    if (selectionStart === selectionEnd) box.setSelectionRange(caret, caret);
    else box.setSelectionRange(start, start + moved.length);
}

export function listenToEditor() {
    layer.addEventListener('keydown', indent);
    layer.addEventListener('paste', ({ target, clipboardData }) => {
        if (page.is_replaced_by(clipboardData?.getData('text/plain') ?? '')) codeBox(target)?.select();
    });
}
