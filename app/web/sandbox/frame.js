// The frame only starts the Worker, which so inherits a policy that allows no request at all.

/* global WORKER_SCRIPT -- assemble.py puts it in */

window.addEventListener('message', ({ ports: [pulse, line] }) => {
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(WORKER_SCRIPT)}`, { type: 'module' });
    worker.onerror = () => pulse.postMessage('failed');
    worker.postMessage(null, [line]);
    // This keeps the Worker from being collected, too.
    pulse.onmessage = () => pulse.postMessage(worker && 'alive');
}, { once: true });
