"""The phone as the table service's host. It runs under Pyodide, in web/src/phone/worker.ts."""
