import "./home.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../cards/Card";
import { FoundLine, OwnClubs } from "../club/OnHome";
import { alwaysOnDevice, readyOffline } from "../device/state";
import { DailyLine } from "../duplicate/DailyLine";
import { EventsLine } from "../event/EventsLine";
import { RestoreButton } from "../identity/dialogs";
import { me } from "../identity/me";
import { presetOptions } from "../rules/names";
import { ownRulesName, useFreshRules } from "../rules/saved";
import { Page } from "../shell/Page";
import { t } from "../text";
import { Icon, type IconName } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { toastRefusal } from "../ui/toast";
import { JoinByCode } from "./JoinByCode";
import { OwnTables } from "./OwnTables";
import { PublicTables } from "./PublicTables";
import { presetAbout } from "./presetAbout";
import { botSetup, playBots, playFriends, playStrangers, quickPreset } from "./ways";

const BotOptions = lazy(async () => (await import("./BotOptions")).BotOptions, { quiet: true });
const DeviceLine = lazy(async () => (await import("../device/HomeLine")).HomeLine, { quiet: true });

export function Home() {
  const [busy, setBusy] = useState<{ way: unknown } | null>(null);
  const [options, showOptions] = useState(false);
  // One way at a time, so that a double tap makes one table.
  const go = (way: () => Promise<void>) => async () => {
    if (busy) return;
    setBusy({ way });
    await way().catch(toastRefusal);
    setBusy(null);
  };
  const press = (way: () => Promise<void>) => ({ onClick: go(way), "aria-busy": busy?.way === way });
  const { rules, botLevel } = botSetup();
  useFreshRules();
  return (
    <Page>
      <section class="home-hero baize">
        <div class="home-welcome">
          <h1>{t("home.title")}</h1>
          <p>{t("home.text")}</p>
          <div class="home-play">
            <button type="button" class="button gold large" {...press(playBots)}>
              <Icon name="play" />
              {t("home.bots")}
            </button>
            <button type="button" class="home-options" aria-haspopup="dialog" onClick={() => showOptions(true)}>
              <span>
                <bdi>{ownRulesName(rules)}</bdi> · {t(`home.level.${botLevel}`)}
              </span>
              <Icon name="down" />
            </button>
          </div>
        </div>
        <div class="home-fan">
          {["TD", "JC", "QH", "KS", "AS"].map((card) => (
            <div key={card}>
              <Card card={card} />
            </div>
          ))}
        </div>
      </section>
      <p class="home-daily">
        <DailyLine />
      </p>
      {me.value === null && (
        <p class="home-restore">
          <RestoreButton />
        </p>
      )}
      <OwnTables />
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
      <FoundLine />
      <EventsLine />
      <PublicTables />
      {(readyOffline.value || alwaysOnDevice.value) && <DeviceLine />}
      {options && <BotOptions onPlay={go(playBots)} onClose={() => showOptions(false)} />}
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
