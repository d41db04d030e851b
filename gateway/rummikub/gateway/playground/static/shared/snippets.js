// A request as code to paste. The key is read from the environment, never written out.
// A request has a `path`, and any `method` that the client has for it. It has a `body` to write as
// a value, or `raw` text to send as it is, or is a GET.

import { JAVASCRIPT, JSON_TEXT, PYTHON, literal } from "./literals.js";
import { SERVER } from "./service.js";

const KEY_VARIABLE = "RUMMIKUB_API_KEY";

const INSTALL_HTTPX = "# Needs: pip install httpx";
const INSTALL_CLIENT = [
  "// Needs rummikub-client, which is on no registry.",
  "// With a clone at ../rummikub, for an .mjs file:",
  "//   npm ci --prefix ../rummikub/sdk/typescript",
  "//   npm pack ../rummikub/sdk/typescript",
  "//   npm install ./rummikub-client-*.tgz",
];

const lines = (...parts) => parts.flat().filter(Boolean).join("\n");
const answersText = (path) => path === "/metrics";
const isPost = ({ body, raw }) => body !== undefined || raw !== undefined;

function curl(request) {
  const { path, body, raw, withKey } = request;
  // An argument cannot hold every byte, and a terminal acts on some, so printf makes those.
  const piped = raw !== undefined && /[^\n -~]/.test(raw);
  const data = () => {
    if (raw === undefined) return `-d '${literal(body, JSON_TEXT, "  ", "-d '".length)}'`;
    return piped ? "--data-binary @-" : `--data-raw '${raw.replaceAll("'", "'\\''")}'`;
  };
  const command = [
    `curl '${(SERVER + path).replaceAll("'", "%27")}'`,
    withKey && `-H "authorization: Bearer $${KEY_VARIABLE}"`,
    ...(isPost(request) ? ["-H 'content-type: application/json'", data()] : []),
  ];
  return lines(piped && `printf '${printfFormat(raw)}' |`, command.filter(Boolean).join(" \\\n  "));
}

function printfFormat(text) {
  const octal = (byte) => `\\${byte.toString(8).padStart(3, "0")}`;
  const escaped = (character) => Array.from(new TextEncoder().encode(character), octal).join("");
  return text.replace(/^-|['%\\]|[^\n -~]/gu, escaped);
}

function python(request) {
  const { path, body, raw, withKey } = request;
  const data = () => {
    if (raw === undefined) return `json=${literal(body, PYTHON, "    ", "json=".length)}`;
    if (!raw.includes("\n")) return `content=${literal(raw, PYTHON)}`;
    const join = 'content="\\n".join(';
    return `${join}${literal(raw.split("\n"), PYTHON, "    ", join.length)})`;
  };
  return lines(
    INSTALL_HTTPX,
    withKey && "import os\n",
    "import httpx\n",
    `response = httpx.${isPost(request) ? "post" : "get"}(`,
    `    ${literal(SERVER + path, PYTHON)},`,
    withKey && `    headers={"authorization": "Bearer " + os.environ["${KEY_VARIABLE}"]},`,
    // A search may outlast httpx's own 5 seconds.
    isPost(request) && [`    ${data()},`, "    timeout=15,"],
    ")",
    `print(response.${answersText(path) ? "text" : "json()"})`,
  );
}

function javascript(request) {
  return request.method && request.raw === undefined ? withPackage(request) : withFetch(request);
}

function withPackage({ method, body, withKey }) {
  const options = withKey ? `, {\n  apiKey: process.env.${KEY_VARIABLE},\n}` : "";
  const call = `const answer = await client.${method}(`;
  return lines(
    INSTALL_CLIENT,
    'import { Client } from "rummikub-client";\n',
    `const client = new Client(${literal(SERVER, JAVASCRIPT)}${options});`,
    `${call}${body === undefined ? "" : literal(body, JAVASCRIPT, "", call.length)});`,
    "console.log(JSON.stringify(answer, null, 2));",
  );
}

function withFetch(request) {
  const { path, body, raw = JSON.stringify(body), withKey } = request;
  const headers = [
    isPost(request) && '"content-type": "application/json"',
    withKey && `authorization: "Bearer " + process.env.${KEY_VARIABLE}`,
  ].filter(Boolean);
  const data = () => {
    if (!raw.includes("\n")) return literal(raw, JAVASCRIPT);
    return `${literal(raw.split("\n"), JAVASCRIPT, "  ", 'body: .join("\\n")'.length)}.join("\\n")`;
  };
  const options = lines(
    ", {",
    `  headers: {${headers.join(", ")}},`,
    isPost(request) && ['  method: "POST",', `  body: ${data()},`],
    "}",
  );
  return lines(
    "// Needs only Node 20 or later, and an .mjs file.",
    `const response = await fetch(${literal(SERVER + path, JAVASCRIPT)}${headers.length ? options : ""});`,
    answersText(path)
      ? "console.log(await response.text());"
      : "console.log(JSON.stringify(await response.json(), null, 2));",
  );
}

export const SNIPPETS = { curl, Python: python, JavaScript: javascript };
