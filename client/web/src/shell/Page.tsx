import "./page.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { SuitIcon } from "../cards/Card";
import { me } from "../identity/me";
import { route } from "../router";
import { type Language, language, languages, t } from "../text";
import { Icon, type IconName } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { switchLanguage } from "./switchLanguage";

export const SettingsDialog = lazy(async () => (await import("./SettingsDialog")).SettingsDialog, { quiet: true });

let firstPage = true;

/** The site's frame, around every screen but the table in play. */
export function Page({ title, narrow, children }: { title?: string; narrow?: boolean; children: ComponentChildren }) {
  const main = useRef<HTMLElement>(null);
  const fullTitle = title ? `${title} · ${t("app.name")}` : t("app.title");
  useEffect(() => {
    document.title = fullTitle;
  }, [fullTitle]);
  // With no page load to announce it, a new screen takes the focus, unless one of its fields has it.
  useEffect(() => {
    if (!firstPage && document.activeElement === document.body) main.current?.focus({ preventScroll: true });
    firstPage = false;
  }, []);
  return (
    <div class="site">
      <Header />
      <main ref={main} tabIndex={-1} class={narrow ? "site-main narrow" : "site-main"}>
        {children}
      </main>
      <Footer />
    </div>
  );
}

function Header() {
  const [settings, showSettings] = useState(false);
  const link = (page: string, icon: IconName, label: string) => (
    <a class={`site-link to-${page}`} href={page} aria-current={route.value.page === page ? "page" : undefined}>
      <Icon name={icon} />
      <span class="clipped">{label}</span>
    </a>
  );
  return (
    <header class="site-header">
      <a class="site-name" href="./">
        <span class="site-mark">
          <SuitIcon suit="S" />
        </span>
        <span class="site-word">{t("app.name")}</span>
      </a>
      <nav>
        {link("learn", "book", t("nav.learn"))}
        {link("leaders", "trophy", t("nav.leaders"))}
        {link("me", "person", me.value?.player.name ?? t("nav.profile"))}
        <button type="button" class="icon-button" aria-label={t("nav.settings")} onClick={() => showSettings(true)}>
          <Icon name="settings" />
        </button>
      </nav>
      {settings && <SettingsDialog onClose={() => showSettings(false)} />}
    </header>
  );
}

function Footer() {
  const others = (Object.keys(languages) as Language[]).filter((code) => code !== language.value);
  return (
    <footer class="site-footer">
      <span>{t("app.promise")}</span>
      {others.map((code) => (
        <button key={code} type="button" class="button quiet small" lang={code} onClick={() => switchLanguage(code)}>
          {languages[code].name}
        </button>
      ))}
    </footer>
  );
}

interface MessageProps {
  icon: IconName;
  title: string;
  text: string;
  children?: ComponentChildren;
}

/** A whole screen that says one thing and offers a way on, which is home unless children give another. */
export function Message({ icon, title, text, children }: MessageProps) {
  return (
    <Page title={title}>
      <div class="site-message panel stack">
        <span class="roundel">
          <Icon name={icon} />
        </span>
        <h1>{title}</h1>
        <p class="soft">{text}</p>
        {children ?? (
          <a class="button primary" href="./">
            {t("ui.home")}
          </a>
        )}
      </div>
    </Page>
  );
}
