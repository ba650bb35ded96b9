import { lookUp } from "../text";

/** Says in a line how a preset is played. */
export const presetAbout = (preset: string) => lookUp(`presetAbout.${preset}`) ?? "";
