import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";
import { collectNotices } from "../../../scripts/licences.mjs";

/** Each template's name, and its entry. */
const TEMPLATES = { program: "published/main.ts", castle: "programs/castle/published.ts" };

/** Builds the templates that `parlor publish` fills in. Each is one file, with its script and styles inside it. */
export function publishedPages(): Plugin {
  return {
    name: "parlor:published-pages",
    async generateBundle() {
      for (const name of ["program", "castle"] as const)
        this.emitFile({ type: "asset", fileName: `publish/${name}.html`, source: await buildTemplate(name) });
    },
    configureServer({ middlewares }) {
      middlewares.use("/publish/castle.html", (_, response, fail) => {
        buildTemplate("castle").then((page) => response.end(page), fail);
      });
    },
  };
}

async function buildTemplate(name: keyof typeof TEMPLATES): Promise<string> {
  const notices = new Set<string>();
  const worker = name === "program" ? (await bundle("published/worker.ts", notices)).script : "";
  return template(await bundle(TEMPLATES[name], notices, { WORKER_SOURCE: JSON.stringify(worker) }), notices);
}

interface Bundle {
  script: string;
  styles: string;
}

async function bundle(entry: string, notices: Set<string>, define = {}): Promise<Bundle> {
  const { output } = (await build({
    configFile: false,
    logLevel: "warn",
    define,
    plugins: [collectNotices(notices)],
    build: {
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        input: fileURLToPath(new URL(`../src/${entry}`, import.meta.url)),
        output: { codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  return {
    script: output[0].code,
    styles: output.map((file) => (file.type === "asset" ? file.source : "")).join(""),
  };
}

function template({ script, styles }: Bundle, notices: Set<string>): string {
  // Inside a script element, these would end it, change how its end is found, or be replaced.
  const inline = script.replace(/<(?=\/script|!--)/gi, "\\x3C").replaceAll("\0", "\\x00");
  const hash = createHash("sha256").update(inline).digest("base64");
  // The game's worker inherits this policy, which allows no request of any kind.
  const policy = `default-src 'none'; script-src 'sha256-${hash}' data:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title></title>
<link rel="icon" href="data:,">
<style>${styles}</style>
<script id="publication" type="application/json"></script>
<script type="module">${inline}</script>
</head>
<body><noscript>This game needs JavaScript.</noscript></body>
</html>
<!-- Made with Parlor, which has the MIT licence, and includes these packages.

${[...notices].sort().join("\n\n").replaceAll("-->", "")}
-->
`;
}
