import { home } from "./home";
import { learn } from "./learn";
import { play } from "./play";
import { profile } from "./profile";
import { result } from "./result";
import { rules } from "./rules";
import { site } from "./site";
import { table } from "./table";
import { waiting } from "./waiting";

export const ru = { ...site, ...home, ...table, ...waiting, ...rules, ...play, ...result, ...profile, ...learn };
