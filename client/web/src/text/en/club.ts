export const club = {
  "refusal.club_link_needed": "This club is for its members. Ask one of them for its link.",
  "refusal.club_closed": "This club is closed.",
  "refusal.club_full": "This club is full.",
  "refusal.members_only": "Only the club’s members can do that.",
  "refusal.owners_only": "Only the club’s owners can do that.",
  "refusal.last_owner": "Make someone else an owner first.",
  "refusal.owners_around": "You need 30 days in the club, and 30 with no owner seen.",
  "refusal.too_many_clubs": "You are in too many clubs. Leave one first.",
  "refusal.club_tables_full": "The club has too many open tables.",
} as const;
