import { fileURLToPath } from "node:url";
import { defaultClientConditions, defineConfig } from "vite";

// Graphviz and the Run button need WebAssembly, and CodeMirror writes a style sheet. Nothing may be sent anywhere.
const policy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Puts the policy in the page itself, for hosts that send no headers. */
const contentSecurityPolicy = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } }],
};

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  base: "./",
  plugins: [contentSecurityPolicy],
  resolve: { conditions: ["@mlir-ts/source", ...defaultClientConditions] },
  // The packages are tuned for fields that are assigned, not defined.
  oxc: { assumptions: { setPublicClassFields: true }, typescript: { removeClassFieldsWithoutInitializer: true } },
  worker: { format: "es", rolldownOptions: { checks: { bundlerTimings: false } } },
  build: {
    target: ["chrome123", "firefox125", "safari17.5"],
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { bundlerTimings: false } },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
  // Only a header binds the worker too.
  preview: { headers: { "Content-Security-Policy": policy } },
});
