// Go's loader, which defines the global Go. vite.config.ts says where #program is.
declare module "#program/wasm_exec.js";
