// Keys, typing, paste and drop.
import { act } from './loop.js';
import { Refusal, page } from './module.js';
import { canvas, field } from './parts.js';

let isComposing = false;

/** The keys go to the input while there is one. Either way there is one stop for Tab. */
export function takeFocus() {
    (field.hidden ? canvas : field).focus({ preventScroll: true });
}

/**
 * An unseen input lies over the viewer's field, so that input methods and phones' keyboards work.
 * @param {string | null} text
 * @param {boolean} isSelected
 * @param {Record<'left' | 'top' | 'width' | 'height', number>} area in pixels
 */
export function showField(text, isSelected, area) {
    if (field.hidden !== (text === null)) {
        const hadFocus = document.hasFocus();
        field.hidden = text === null;
        canvas.tabIndex = field.hidden ? 0 : -1;
        if (hadFocus) takeFocus();
    }
    if (text === null) return;
    for (const [side, pixels] of Object.entries(area))
        field.style.setProperty(side, `${pixels / devicePixelRatio}px`);
    if (!isComposing && field.value !== text) field.value = text;
    if (!isComposing && isSelected && !isAllSelected()) field.select();
}

function isAllSelected() {
    return field.selectionStart === 0 && field.selectionEnd === field.value.length;
}

function followField() {
    if (!field.hidden)
        act(() => page.edit(field.value, field.value.slice(0, field.selectionEnd ?? 0), isAllSelected()));
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
    if (event.isComposing) return;
    // Windows reports AltGr as Ctrl and Alt together.
    const control = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (act(() => page.key(event.key, event.code, control, event.altKey, event.shiftKey, event.repeat)))
        event.preventDefault();
}

/** @param {File} file */
function bringInFile(file) {
    file.slice(0, page.most_bytes()).arrayBuffer().then(
        (bytes) => act(() => page.drop(new Uint8Array(bytes), bytes.byteLength, file.name)),
        () => act(() => page.refuse(Refusal.FILE)));
}

/** @param {ClipboardEvent} event */
function takePaste(event) {
    if (event.target === field || !event.clipboardData) return;
    event.preventDefault();
    // A spreadsheet offers its cells as a picture too, and a file manager its file as a name.
    const [file] = event.clipboardData.files;
    const text = event.clipboardData.getData('text/plain');
    if (file && !(text && file.type.startsWith('image/'))) bringInFile(file);
    else act(() => page.paste(text));
}

/** @param {DragEvent} event */
function takeDrop(event) {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    const bytes = new TextEncoder().encode(event.dataTransfer?.getData('text/plain'));
    if (file) bringInFile(file);
    else act(() => page.drop(bytes, bytes.length, ''));
}

export function listenToKeyboard() {
    document.addEventListener('keydown', pressKey);
    document.addEventListener('paste', takePaste);
    document.addEventListener('dragover', (event) => event.preventDefault());
    document.addEventListener('drop', takeDrop);
    document.addEventListener('selectionchange', followField);
    field.addEventListener('input', followField);
    field.addEventListener('compositionstart', () => { isComposing = true; });
    field.addEventListener('compositionend', () => { isComposing = false; });
    canvas.addEventListener('focus', takeFocus);
}
