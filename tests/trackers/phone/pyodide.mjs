// Runs the phone's host under Pyodide. Each input line is a request, and each output line a reply.
import { createInterface } from "node:readline";
import { loadPyodide } from "../../../web/node_modules/pyodide/pyodide.mjs";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/home/pyodide/trackers", process.argv[2]);
const ask = pyodide.runPython("from trackers.phone.worker_api import RequestHandler; RequestHandler().ask");
for await (const line of createInterface({ input: process.stdin })) {
  const { body, ...question } = JSON.parse(line);
  const bytes = pyodide.toPy(new Uint8Array(Buffer.from(body, "base64")));
  console.log(ask(JSON.stringify(question), bytes));
}
