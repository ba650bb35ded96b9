export const ring = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** Outlines on a grid of 24. */
const outlines = {
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  left: "m14.5 5.5-6.5 6.5 6.5 6.5",
  right: "m9.5 5.5 6.5 6.5-6.5 6.5",
  down: "m6 9.5 6 6 6-6",
  home: "m4 11 8-7 8 7v9h-5.5v-6h-5v6H4z",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  send: "M12 19V5m-6 6 6-6 6 6",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20c1-3.5 4-5 7.5-5s6.5 1.5 7.5 5",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 19c1-3 3.5-4 6.5-4s5.5 1 6.5 4M16 5.3a3.5 3.5 0 0 1 0 6.4M18 15.3c1.7.5 3 1.7 3.5 3.7",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4.5M9 12.5v2M15 12.5v2",
  bolt: "M13 3 5 13.5h6L10.5 21 19 10.5h-6z",
  eye: "M2.5 12C5 7.5 8.5 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-6 6.5-9.5 6.5S5 16.5 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.5M14 20h.5M19 19h1v1h-1z",
  settings:
    "M4 7h9M18 7h2M4 17h2M11 17h9M15.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  help: `${ring}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 17v.01`,
  clock: `${ring}M12 7v5l3 2`,
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.01",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13.5C7 18 10 18.5 12 20c2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5V20",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 4.5 3.7 4.7M17 6h3.5c0 3-1.5 4.5-3.7 4.7M12 14v6M8 20h8",
  crown: "M5 18 3.5 7.5l5 4L12 5l3.5 6.5 5-4L19 18z",
  flag: "M5 21V4h13l-2.5 4.5L18 13H5",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M7 4.5v15L19.5 12z",
  leave: "M10 4H4v16h6M9 12h12m-4-4 4 4-4 4",
  trash: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.3 12.3 20 3.5M16.5 7l3 3",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19z",
  phone: "M7 3h10v18H7zM11 17.5h2",
  cup: "M4 9h13v5a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 10h1.5a2.5 2.5 0 0 1 0 5H17M8 3.5v2M13 3.5v2",
  shield: "M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6zM9 12l2.2 2.2L15 10",
  bulb: "M9.5 17c0-2.5-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8zM10 20.5h4",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.01M4.5 12v.01M4.5 18v.01",
  again: "M4.5 12a7.5 7.5 0 1 0 2.3-5.4L4.5 9M4.5 4.5V9H9",
};

export type IconName = keyof typeof outlines;

/** A decoration beside a label: one of the named outlines, or any path on a grid of 24. */
export function Icon(props: { name: IconName } | { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"name" in props ? outlines[props.name] : props.path} />
    </svg>
  );
}
