import { defaultClientConditions, defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  root: import.meta.dirname,
  resolve: { conditions: ["source", ...defaultClientConditions] },
  // Browsers ask for Brotli only over https, and a school's LAN is often plain http, so gzip is not optional.
  plugins: [compression({ algorithms: ["gzip"], threshold: 200 })],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // Inlined fonts would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
  server: { proxy: { "/api": "http://127.0.0.1:8080" } },
});
