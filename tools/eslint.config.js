// For the two npm packages, their examples, tests and benchmark, and the pages.
// `make lint` runs it from the root.

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  // The tests' TypeScript compiles only beside the installed package, and errs on purpose.
  globalIgnores(["**/dist", "**/build", "**/static/generated", "tests/**/*.ts"]),
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["gateway/**/*.js", "examples/solo/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
);
