import type { JSX } from "preact";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 2.7M12 19v.1",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4v6M9 14v6",
  delete: "M9 5h12v14H9l-6-7zM12.5 9.5l5 5M17.5 9.5l-5 5",
  enter: "M20 5v8H5M10 8l-5 5 5 5",
  clock: "M12 9v4l2 2M9 2h6M12 5a8 8 0 1 0 .1 0",
  heart: "M12 20C1 13 3 5 8 5c2 0 3 1 4 3 1-2 2-3 4-3 5 0 7 8-4 15z",
  star: "M12 3l2.8 6 6.2.7-4.6 4.3 1.3 6.5L12 17.2l-5.7 3.3L7.6 14 3 9.7 9.2 9z",
  crown: "M4 19h16l1-12-5 4-4-7-4 7-5-4z",
  check: "M5 13l5 5 9-11",
  more: "M6 9l6 6 6-6",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
};

export type IconName = keyof typeof PATHS;

/** Every page loads the table above, so an icon that only one screen has brings its own `path`. */
export function Icon({
  name,
  path,
}: { name: IconName; path?: never } | { name: string; path: string }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path ?? PATHS[name as IconName]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
}

export function IconButton({ icon, label, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
