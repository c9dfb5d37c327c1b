// The frame only starts the Worker, which so inherits a policy that allows no request at all.
// Pyodide needs a module, and javascript.js needs importScripts, which a module lacks.

/* global WORKER_SCRIPT -- assemble.py puts it in */

window.addEventListener('message', ({ data: type, ports: [pulse, line] }) => {
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(WORKER_SCRIPT)}`, { type });
    worker.onerror = () => pulse.postMessage('failed');
    worker.postMessage(null, [line]);
    // This keeps the Worker from being collected, too.
    pulse.onmessage = () => pulse.postMessage(worker && 'alive');
}, { once: true });
