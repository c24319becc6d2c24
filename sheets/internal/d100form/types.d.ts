/** d100form.scriptRules. */
type D100Rules = Record<
  | "MinScore" | "MaxScore" | "AverageScore" | "PointsPerBonus" | "PercentPerBonus" | "HitDie" | "MinHitPointsPerLevel" | "DexterityStep"
  | "LongestWorking" | "ConstitutionShare" | "TwoHandedMultiplier" | "BaseAllowance" | "AllowancePerStrengthBonus" | "WeightPerCP"
  | "Divisor" | "DamagePerStunRound",
  number
> & {
  DamageDie: string;
  Bare: string;
  Abilities: { Key: string; Name: string; Role: string }[];
  Locations: { Key: string }[];
  Lists: Record<"Armour" | "Weapons" | "Gear", List>;
  Armour: number[][][];
  Weapons: number[][];
  Gear: number[][];
  Cells: number[][];
};

/** An ability that has a role. Its bonus is 0 while its score is null. */
type D100Score = { name: string; score: number | null; bonus: number };
