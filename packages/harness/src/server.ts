import { spawn } from "node:child_process";
import { once } from "node:events";
import { PARLOR_SERVER, scratchFolder } from "./commands.ts";

export interface ServerOptions {
  /** The script to run. The default is the built `parlor-server`. */
  script?: string;
  /** The Node executable. The default is the one that runs the tests. */
  node?: string;
  /** A SQLite path or a PostgreSQL URL. By default, a new file that is deleted when the server stops. */
  database?: string;
  /** The default is a free port. To restart a server, give the port that it had. */
  port?: number;
  args?: string[];
  env?: Record<string, string>;
}

export interface RunningServer {
  url: string;
  port: number;
  pid: number;
  /** All that it has printed so far. */
  output: { stdout: string; stderr: string };
  /** Sends a signal, SIGTERM by default, and waits for the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/**
 * Starts a real `parlor-server` on loopback, and waits until it listens.
 *
 * @example
 * const server = await startServer({ args: ["--rate-limit", "0"] });
 * onTestFinished(() => void server.stop());
 */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { script = PARLOR_SERVER, node = process.execPath, database, port = 0, args = [] } = options;
  const home = scratchFolder();

  const inherited = Object.entries(process.env).filter(([name]) => !/^(PARLOR_|NODE_EXTRA_CA)/.test(name));
  const env = { ...Object.fromEntries(inherited), PARLOR_HOME: home.path, ...options.env };
  const flags = ["--port", String(port), ...(database ? ["--database", database] : []), ...args];
  const child = spawn(node, [script, ...flags], { env, stdio: ["ignore", "pipe", "pipe"] });

  const abandon = (): void => void child.kill("SIGKILL");
  process.once("exit", abandon);
  const exited = once(child, "close").then(([code]) => {
    process.off("exit", abandon);
    home.remove();
    return code as number | null;
  });

  const output = { stdout: "", stderr: "" };
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    output.stderr += text;
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      output.stdout += text;
      const address = /running at (\S+)\n/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    void exited.then((code) => reject(new Error(`The server exited with ${code}. ${output.stderr}`)));
  });

  function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    child.kill(signal);
    return exited;
  }
  return { url, port: Number(new URL(url).port), pid: child.pid ?? 0, output, stop };
}
