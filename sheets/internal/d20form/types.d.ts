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

type D20Class = Record<"FirstHitDie" | "HitDie" | "LeastHP" | "AttackBonus" | "AttackPerLevel" | "MaxAttackBonus" | "ConfirmPerLevel", number> & { Trained: string };

/** An ability. Its modifier is null until it has a score. */
type D20Score = { name: string; modifier: number | null };
