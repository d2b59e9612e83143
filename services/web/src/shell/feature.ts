import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Role } from "#contracts";
import type { CardProps, ChatExtension, ChatMode } from "../features/chat/extension.ts";
import type { Localised } from "../language/language.ts";

/** Who is shown a thing; left out, everyone signed in. Only a courtesy: the service that owns the data decides. */
export interface ForRoles {
  roles?: readonly Role[];
}

export interface FeatureRoute extends ForRoles {
  path: string;
  page: ComponentType;
  /** `page` (the default) has margins, `full` fills the window beside the navigation, `bare` has no navigation, and `public` needs no sign-in. */
  frame?: "page" | "full" | "bare" | "public";
}

interface Destination extends ForRoles {
  to: string;
  label: Localised;
}

export interface NavigationEntry extends Destination {
  icon: LucideIcon;
  /** A heading of the console's sidebar, `top` for above them all, or `account` for the menu under the user's name. */
  group: "top" | "teaching" | "research" | "school" | "tutor" | "account";
  /** Drawn after the label, such as a live count. */
  badge?: ComponentType;
}

/** A page reached by a tab on another, which keeps the sidebar short. */
interface Tab extends Destination {
  /** The `to` of a navigation entry. */
  beside: string;
}

interface HomePanel extends ForRoles {
  /** Lowest first. The modes are at 30 and the user's conversations at 70. */
  order: number;
  panel: ComponentType;
}

/** All that a folder adds to the pages. It is in every first load, so its components should be `lazy`. */
export interface Feature {
  routes?: FeatureRoute[];
  navigation?: NavigationEntry[];
  tabs?: Tab[];
  home?: HomePanel[];
  modes?: ChatMode[];
  chat?: ChatExtension[];
  /** By the `kind` of the card that a reply carries. */
  cards?: Record<string, ComponentType<CardProps>>;
}
