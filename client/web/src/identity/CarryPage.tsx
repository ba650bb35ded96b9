import { useEffect, useState } from "preact/hooks";
import { navigate } from "../router";
import { Message } from "../shell/Page";
import { refusalText, t } from "../text";
import { toast } from "../ui/toast";
import { readCarried } from "./carry";
import { me, signIn } from "./me";

/** Where a one-time link lands. It waits for a tap, so that merely opening the link neither spends nor obeys it. */
export function CarryPage() {
  const [carried, setCarried] = useState(() => readCarried(location.hash));
  const [problem, setProblem] = useState<unknown>(null);
  useEffect(() => {
    const readAgain = () => setCarried(readCarried(location.hash));
    addEventListener("hashchange", readAgain);
    return () => removeEventListener("hashchange", readAgain);
  }, []);
  if (!carried.key) return <Message icon="link" title={t("carry.brokenTitle")} text={t("carry.broken")} />;

  async function accept() {
    try {
      await signIn(carried.key);
      toast(t("restore.welcome", { name: me.value?.player.name ?? "" }));
      navigate(carried.table ? `t/${carried.table}` : "./", { replace: true });
    } catch (error) {
      setProblem(error);
    }
  }
  return (
    <Message icon="phone" title={t("carry.arriveTitle")} text={t("carry.arrive")}>
      {me.value && <p class="small">{t("restore.replaces", { name: me.value.player.name })}</p>}
      {problem !== null && (
        <p class="problem" role="alert">
          {refusalText(problem)}
        </p>
      )}
      <button type="button" class="button primary" onClick={accept}>
        {t("carry.accept")}
      </button>
    </Message>
  );
}
