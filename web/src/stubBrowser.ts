/** Import this first. It gives the app's modules the parts of a browser that they need to load. */

import { vi } from "vitest";

vi.stubGlobal("localStorage", { getItem: () => null, setItem() {}, removeItem() {} });
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: { setAttribute() {} }, addEventListener() {} });
vi.stubGlobal("navigator", { languages: ["en"] });
vi.stubGlobal("location", { origin: "http://localhost", hash: "" });
