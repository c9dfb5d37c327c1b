// Keys, the focus, typing, paste and drop.
import { followFocus } from './document.js';
import { act } from './loop.js';
import { Refusal, page } from './module.js';
import { filePicker, isField, layer } from './parts.js';

/** @param {KeyboardEvent} event */
function pressKey(event) {
    if (event.isComposing || (event.key === 'Enter' && event.target instanceof HTMLAnchorElement)) return;
    // Windows reports AltGr as Ctrl and Alt together.
    const control = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (act(() => page.key(event.key, event.code, control, event.altKey, event.shiftKey, event.repeat)))
        event.preventDefault();
}

/** @param {Event} event */
function takeInput({ target }) {
    if (isField(target)) act(() => page.edit(target.id, target.value));
    else if (target instanceof HTMLInputElement) act(() => page.seek(target.valueAsNumber));
}

/** @param {EventTarget | null} target */
function tellOfFocus(target) {
    followFocus(() => act(() => page.focus(target instanceof Element ? target.id : '')));
}

/** @param {File} file */
function bringInFile(file) {
    file.slice(0, page.most_bytes()).arrayBuffer().then(
        (bytes) => act(() => page.drop(new Uint8Array(bytes), bytes.byteLength, file.name)),
        () => act(() => page.refuse(Refusal.FILE)));
}

/** Emptied, it takes the same file again. */
function takePickedFile() {
    const file = filePicker.files?.[0];
    if (file) bringInFile(file);
    filePicker.value = '';
}

/** @param {ClipboardEvent} event */
function takePaste(event) {
    if (isField(event.target) || !event.clipboardData) return;
    event.preventDefault();
    // A spreadsheet offers its cells as a picture too, and a file manager its file as a name.
    const [file] = event.clipboardData.files;
    const text = event.clipboardData.getData('text/plain');
    if (file && !(text && file.type.startsWith('image/'))) bringInFile(file);
    else act(() => page.paste(text));
}

/** @param {DragEvent} event */
function takeDrop(event) {
    const file = event.dataTransfer?.files[0];
    if (!file && isField(event.target)) return;
    event.preventDefault();
    const bytes = new TextEncoder().encode(event.dataTransfer?.getData('text/plain'));
    if (file) bringInFile(file);
    else act(() => page.drop(bytes, bytes.length, ''));
}

export function listenToKeyboard() {
    document.addEventListener('keydown', pressKey);
    document.addEventListener('paste', takePaste);
    document.addEventListener('dragover', (event) => event.preventDefault());
    document.addEventListener('drop', takeDrop);
    filePicker.addEventListener('change', takePickedFile);
    layer.addEventListener('input', takeInput);
    layer.addEventListener('focusin', (event) => tellOfFocus(event.target));
    layer.addEventListener('focusout', (event) => event.relatedTarget || tellOfFocus(null));
}
