import { ensureName } from "../identity/NamePrompt";
import { noteMembership } from "./address";
import { type InClub, isMember } from "./visit";

/** Joins the club, or asks to, once the player has a name. It tells whether they are now a member. */
export async function join({ club, api, refresh }: InClub): Promise<boolean> {
  if (isMember(club)) return true;
  if (!(await ensureName())) return false;
  const { role } = await api.join();
  refresh();
  if (role === "applicant") return false;
  noteMembership([(await api.get()).id]);
  return true;
}
