import type { ReactNode } from "react";
import { Link } from "react-router";
import classes from "./link-card.module.css";

interface LinkCardProps {
  to: string;
  title: ReactNode;
  /** At the right, such as a badge. */
  aside?: ReactNode;
  isUrgent?: boolean;
  /** Under the title. */
  children: ReactNode;
}

/** A row of a list that leads to a page. All of it can be pressed, though only its title is read out as the link. */
export function LinkCard({ to, title, aside, isUrgent, children }: LinkCardProps) {
  return (
    <div className={classes.card} data-urgent={isUrgent || undefined}>
      <div className={classes.words}>
        <Link to={to} className={classes.title}>
          {title}
        </Link>
        {children}
      </div>
      {aside}
    </div>
  );
}
