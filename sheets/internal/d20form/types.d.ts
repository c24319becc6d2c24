/** d20form.scriptRules. */
type D20Rules = Record<
  | "MinScore" | "MaxScore" | "AttackDie" | "LargestHitDie" | "BareAC" | "ShieldMelee" | "ShieldMissiles" | "ACPerNotch"
  | "MaxSpareNotches" | "UsualQuality" | "MostPoints" | "LongestWorking" | "WoundTrack" | "WeaponTrack" | "ArmourTrack" | "SpareTrack",
  number
> & {
  UnderIncludesEqual: boolean;
  DieLetter: string;
  Never: string;
  NotYet: string;
  TypeSeparators: string;
  DeathRolls: string[];
  Abilities: { Key: string; ID: string; Name: string }[];
  Saves: { Key: string; Name: string }[];
  Lists: Record<"Classes" | "Armour" | "Sizes" | "Types", List>;
  Modifiers: number[][];
  Armour: number[];
  Ratings: number[];
  Classes: D20Class[];
  Sizes: { Die: number; Missile: boolean; Note: string }[];
  Tricks: string[];
};

type D20Class = Record<"FirstHitDie" | "HitDie" | "LeastHP" | "AttackBonus" | "AttackPerLevel" | "MaxAttackBonus" | "ConfirmPerLevel", number>
  & Record<"Trained" | "Notes", string>;

/** An ability. Its modifier is null until it has a score. */
type D20Score = { id: string; name: string; score: number | null; modifier: number | null };

type D20Scores = Record<"strength" | "dexterity" | "constitution", D20Score> & { all: D20Score[] };
type D20Weapon = { name: string; quality: number; notches: number; toHit: number; damage: number };
type D20Figures = Record<"hp" | "melee" | "missile", number | null>;

/** The figures that the built-in rules give, and what they are made from. */
type D20Usual = Record<"hp" | "attack_bonus" | "confirm_bonus" | "ac" | "ac_missiles" | "ac_no_shield", number | null> & {
  scores: D20Scores;
  level: number;
  stated: boolean;
  classID: string;
  weapons: D20Weapon[];
  modifier(score: number): number;
  toHit(sheet: Sheet, box: string, bonus: number | null, score: D20Score): number | null;
};
