/** d100form.scriptRules. */
type D100Rules = Record<
  | "MinScore" | "MaxScore" | "AverageScore" | "PointsPerBonus" | "PercentPerBonus" | "HitDie" | "MinHitPointsPerLevel" | "DexterityStep"
  | "LongestWorking" | "ConstitutionShare" | "TwoHandedMultiplier" | "BaseAllowance" | "AllowancePerStrengthBonus" | "WeightPerCP"
  | "Divisor" | "DamagePerStunRound",
  number
> & {
  DamageDie: string;
  Bare: string;
  Abilities: { Key: string; ID: string; Name: string; Role: string }[];
  Locations: { Key: string }[];
  Lists: Record<"Armour" | "Weapons" | "Gear", List>;
  Armour: number[][][];
  Weapons: number[][];
  Gear: number[][];
  Cells: number[][];
};

/** An ability. Its bonus is 0 while its score is null. */
type D100Score = { id: string; box: string; name: string; score: number | null; bonus: number };

/** The figures that the built-in rules give, and what they are made from. Weights are in ten-thousandths. */
type D100Health = { hp: number | null; level: number | null; stated: boolean };
type D100Burden = { load: number | null; packed: number; allowance: number | null; cp: number | null; weapons: Thing[]; gear: Thing[] };
type D100Figures = Record<"hp" | "cr" | "cp", number | null>;
type D100Formulas = { bonus(score: number): number; penalty(over: number): number; penaltyWorking(load: number, allowance: number): string };
