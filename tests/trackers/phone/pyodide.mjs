// The phone's host under Pyodide: a question and its body on each line in, an answer on each out.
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
