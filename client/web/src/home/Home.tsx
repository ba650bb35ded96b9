import "./home.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { outOfReach } from "../api";
import { Card } from "../cards/Card";
import { ClubWay, OwnClubs } from "../club/OnHome";
import { DeviceWay } from "../device/OnHome";
import { readyOffline } from "../device/state";
import { DailyWay } from "../duplicate/OnHome";
import { EventWay, OwnEvents } from "../event/OnHome";
import { RestoreButton } from "../identity/dialogs";
import { me } from "../identity/me";
import { FirstDealWay } from "../learn/OnHome";
import { presetOptions } from "../rules/names";
import { useFreshRules } from "../rules/saved";
import { Page } from "../shell/Page";
import { t } from "../text";
import { Icon, type IconName } from "../ui/Icon";
import { toastRefusal } from "../ui/toast";
import { JoinByCode } from "./JoinByCode";
import { OwnTables } from "./OwnTables";
import { PlayBots } from "./PlayBots";
import { PublicTables } from "./PublicTables";
import { presetAbout } from "./presetAbout";
import { QuietWay } from "./QuietWay";
import { playBots, playFriends, playStrangers, quickPreset } from "./ways";

export function Home() {
  const [busy, setBusy] = useState<{ way: unknown } | null>(null);
  // One way at a time, so that a double tap makes one table.
  const go = (way: () => Promise<void>) => async () => {
    if (busy) return;
    setBusy({ way });
    await way().catch(toastRefusal);
    setBusy(null);
  };
  const press = (way: () => Promise<void>) => ({ onClick: go(way), "aria-busy": busy?.way === way });
  useFreshRules();
  return (
    <Page>
      <section class="home-hero baize">
        <div class="home-welcome">
          <h1>{t("home.title")}</h1>
          <p role="status">{t(outOfReach.value && readyOffline.value ? "home.offline" : "home.text")}</p>
          <PlayBots busy={busy?.way === playBots} onPlay={go(playBots)} />
        </div>
        <div class="home-fan">
          {["TD", "JC", "QH", "KS", "AS"].map((card) => (
            <div key={card}>
              <Card card={card} />
            </div>
          ))}
        </div>
      </section>
      <div class="home-quiet">
        <FirstDealWay />
        <DailyWay />
        <QuietWay href="puzzles" icon="bulb" title={t("puzzles.title")} text={t("home.puzzles")} />
      </div>
      {me.value === null && (
        <div class="home-newcomer row">
          <RestoreButton />
        </div>
      )}
      <OwnTables />
      <OwnEvents />
      <OwnClubs />
      <div class="home-ways">
        <Way icon="people" title={t("home.friends")} text={t("home.friendsText")}>
          <button type="button" class="button primary" {...press(playFriends)}>
            {t("home.create")}
          </button>
        </Way>
        <Way icon="bolt" title={t("home.quick")} text={t("home.quickText")}>
          <div class="field-and-button">
            <select
              class="input"
              aria-label={t("setup.preset")}
              value={quickPreset.value}
              onChange={(event) => (quickPreset.value = event.currentTarget.value)}
            >
              {presetOptions().map(([value, name]) => (
                <option key={value} value={value} title={presetAbout(value)}>
                  {name}
                </option>
              ))}
            </select>
            <button type="button" class="button primary" {...press(playStrangers)}>
              {t("home.find")}
            </button>
          </div>
        </Way>
        <Way icon="link" title={t("home.invited")} text={t("home.invitedText")}>
          <JoinByCode />
        </Way>
      </div>
      <div class="home-quiet">
        <ClubWay />
        <EventWay />
        <DeviceWay />
      </div>
      <PublicTables />
    </Page>
  );
}

function Way(props: { icon: IconName; title: string; text: string; children: ComponentChildren }) {
  return (
    <section class="home-way panel">
      <span class="roundel">
        <Icon name={props.icon} />
      </span>
      <h2>{props.title}</h2>
      <p class="soft">{props.text}</p>
      {props.children}
    </section>
  );
}
