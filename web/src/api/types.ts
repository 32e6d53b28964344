import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Amendment = Schemas["AmendmentRequest"];
export type StandingMove = Schemas["WordedMove"];
export type Answer = Schemas["Answer"];
export type Breach = Schemas["WordedBreach"];
export type Catalogue = Schemas["Catalogue"];
export type Change = Schemas["Change"];
export type Check = Schemas["Check"];
export type Choice = Schemas["Choice"];
export type Entry = Schemas["WordedEntry"];
export type GameId = Schemas["TableView"]["game"];
export type Move = Schemas["Move"];
export type Offer = Schemas["Offer"];
export type Options = Schemas["Options"];
export type Problem = Schemas["Problem"];
export type Question = Schemas["WordedQuestion"];
export type Score = Schemas["Score"];
export type State = Schemas["State"];
export type Written = Schemas["Written"];
