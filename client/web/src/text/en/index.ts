import { calls } from "./calls";
import { club } from "./club";
import { coach } from "./coach";
import { device } from "./device";
import { duplicate } from "./duplicate";
import { event } from "./event";
import { felt } from "./felt";
import { first } from "./first";
import { home } from "./home";
import { learn } from "./learn";
import { play } from "./play";
import { practice } from "./practice";
import { profile } from "./profile";
import { puzzles } from "./puzzles";
import { result } from "./result";
import { review } from "./review";
import { rules } from "./rules";
import { sets } from "./sets";
import { site } from "./site";
import { table } from "./table";
import { waiting } from "./waiting";

export const en = {
  ...site,
  ...home,
  ...table,
  ...waiting,
  ...rules,
  ...sets,
  ...play,
  ...felt,
  ...duplicate,
  ...result,
  ...review,
  ...puzzles,
  ...profile,
  ...device,
  ...learn,
  ...first,
  ...practice,
  ...event,
  ...calls,
  ...club,
  ...coach,
};
