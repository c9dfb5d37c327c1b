// What assemble.py puts in front of frame.js and of worker.js.
declare const WORKER_SCRIPT: string;
declare const PYTHON_FILES: Record<string, string>;
