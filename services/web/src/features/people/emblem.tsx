import {
  Apple,
  Bird,
  Bug,
  Carrot,
  Cat,
  Cherry,
  Dog,
  Fish,
  Flower,
  Panda,
  Rabbit,
  Rocket,
  Sailboat,
  Snail,
  Squirrel,
  Turtle,
} from "lucide-react";

const ICONS = [
  Apple,
  Bird,
  Bug,
  Carrot,
  Cat,
  Cherry,
  Dog,
  Fish,
  Flower,
  Panda,
  Rabbit,
  Rocket,
  Sailboat,
  Snail,
  Squirrel,
  Turtle,
];

/** Two pictures by which a child who cannot yet read finds their own card. They are the same on every reprint. */
export function Emblem({ pupilId }: { pupilId: string }) {
  const [First = Cat, Second = Fish] = [...pupilId.slice(-2)].map((digit) => ICONS[Number.parseInt(digit, 16)]);
  return (
    <div aria-hidden>
      <First size={32} strokeWidth={1.5} /> <Second size={32} strokeWidth={1.5} />
    </div>
  );
}
