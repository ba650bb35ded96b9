import type { Translation } from "../catalogue";
import type { club as english } from "../en/club";

export const club: Translation<typeof english> = {
  "refusal.club_link_needed": "Это клуб для своих. Попросите ссылку у его участника.",
  "refusal.club_closed": "Этот клуб закрыт.",
  "refusal.club_full": "В клубе нет мест.",
  "refusal.members_only": "Это могут только участники клуба.",
  "refusal.owners_only": "Это могут только владельцы клуба.",
  "refusal.last_owner": "Сначала сделайте владельцем кого-то ещё.",
  "refusal.owners_around": "Нужно 30 дней в клубе и 30 дней без владельцев.",
  "refusal.too_many_clubs": "У вас слишком много клубов. Выйдите из одного.",
  "refusal.club_tables_full": "В клубе слишком много открытых столов.",
};
