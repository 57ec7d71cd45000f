import { preact } from "@preact/preset-vite";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { displayFont } from "./scripts/web/display-font.ts";
import { firstLoadChunks } from "./scripts/web/first-load.ts";
import { licences } from "./scripts/web/licences.ts";
import { findMissingTexts } from "./scripts/web/missing-texts.ts";
import { OLDEST_BROWSERS } from "./scripts/web/oldest-browsers.ts";
import { routePages } from "./scripts/web/route-pages.ts";
import { wordsVersion } from "./scripts/words/version.ts";
import { PACKAGE } from "./src/server/version.ts";

/** Where `npm run dev` runs the server, behind Vite. */
const DEV_SERVER = `http://127.0.0.1:${process.env.DOEDLE_PORT ?? 3000}`;

const FIRST_LOAD = /\/(index|free|doedle|wheel)-/;

export default defineConfig({
  root: "src/web",
  logLevel: "warn",
  define: {
    APP_VERSION: JSON.stringify(PACKAGE.version),
    WORDS_VERSION: JSON.stringify(wordsVersion()),
    FILES_WITH_GAPS: JSON.stringify([...(await findMissingTexts()).keys()]),
  },
  build: {
    outDir: "../../dist/web",
    // The word files are built there meanwhile.
    emptyOutDir: false,
    target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join("")),
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // The lists of what each later part needs would weigh on every first load. A route's own page
      // names the files of its screen instead.
      resolveDependencies: (_file, needed, { hostId, hostType }) =>
        hostType === "js" && FIRST_LOAD.test(hostId) ? [] : needed,
    },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      // What a page does not use of a feature's index is left out, with its styles and its texts.
      treeshake: {
        moduleSideEffects: (id) => (/\/src\/.*(?<!main)\.tsx?$/.test(id) ? false : undefined),
      },
      output: {
        codeSplitting: {
          groups: [
            {
              debugName: "first-load",
              name: firstLoadChunks(),
              includeDependenciesRecursively: false,
            },
          ],
        },
      },
    },
  },
  worker: { format: "es" },
  server: {
    host: "127.0.0.1",
    proxy: {
      "^/(api/|healthz|words/.*\\.txt)": { target: DEV_SERVER },
      "^/.*[?&]sessionId=": { target: DEV_SERVER, ws: true },
    },
  },
  plugins: [
    preact(),
    displayFont(),
    licences(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "service-worker",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        id: "/",
        name: "Doedle",
        short_name: "Doedle",
        description: "Word games for a family, an office or a class.",
        theme_color: "#f8f0e0",
        background_color: "#f8f0e0",
        icons: [
          { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "/icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      integration: {
        configureCustomSWViteBuild(config) {
          config.logLevel = "warn";
        },
      },
      injectManifest: {
        // Word files are kept by the app, a language at a time, and the large readers once they are used.
        globPatterns: ["index.html", "icon.svg", "assets/*.{js,css,woff2}"],
        globIgnores: ["assets/{decode,docx}-*.js"],
        rollupFormat: "iife",
      },
    }),
    routePages(),
  ],
});
