import type { components } from "./schema";

export type Schemas = components["schemas"];

/** A reply that a phone may have cached from a release that lacked these fields. */
type Cached<T, Newer extends keyof T> = Omit<T, Newer> & Partial<Pick<T, Newer>>;

export type Amendment = Schemas["AmendmentRequest"];
export type EffectiveMove = Schemas["WordedMove"];
export type Answer = Schemas["Answer"];
export type Breach = Schemas["WordedBreach"];
export type Catalogue = Schemas["Catalogue"];
export type Change = Schemas["Change"];
export type ChangeText = Schemas["ChangeText"];
export type Check = Cached<Schemas["Check"], "explanation" | "table_status">;
export type Choice = Schemas["Choice"];
export type Entry = Cached<Schemas["WordedEntry"], "explanation"> & { table_status?: Status };
export type GameId = Schemas["TableView"]["game"];
export type Move = Schemas["Move"];
export type Offer = Cached<Schemas["Offer"], "working_texts">;
export type Options = Schemas["Options"];
export type Problem = Schemas["Problem"];
export type Question = Schemas["WordedQuestion"];
export type Score = Schemas["Score"];
export type State = Schemas["State"];
export type Status = Schemas["Status"];
export type Written = Schemas["Written"];
