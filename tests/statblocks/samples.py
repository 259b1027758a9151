"""Invented monsters, as they might be pasted."""

HOUND = """\
Bog Hound
Medium monstrosity, unaligned
Armor Class 13 (natural armor)
Hit Points 22 (4d8 + 4)
Speed 40 ft., swim 30 ft.
STR DEX CON INT WIS CHA
15 (+2) 14 (+2) 12 (+1) 3 (−4) 12 (+1) 6 (−2)
Skills Perception +3
Senses darkvision 60 ft., passive Perception 13
Languages —
Challenge 1 (200 XP)
Pack Tactics. The hound has advantage on an attack roll against a
creature if at least one of the hound’s allies is within 5 feet of the
creature and the ally isn’t incapacitated.
Marsh Light. Lanterns near the hound burn green, and lead
travellers astray.
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target.
Hit: 7 (2d4 + 2) pierc-
ing damage.
"""

WARDEN = """\
Cinder Warden
Medium or Small Elemental, Lawful Neutral
AC 18    Initiative +5 (15)
HP 65 (10d8 + 20)
Speed 30 ft., Fly 40 ft. (hover)
MOD SAVE MOD SAVE MOD SAVE
Str 16 +3 +3 Dex 14 +2 +5 Con 14 +2 +2
Int 8 −1 −1 Wis 11 +0 +3 Cha 9 −1 −1
Resistances Bludgeoning, Cold
Immunities Fire, Poison; Exhaustion,
Poisoned
Gear Breastplate, Shield, Javelins (3)
Senses Darkvision 60 ft.; Passive Perception 10
Languages Primordial (Ignan)
CR 5 (XP 1,800; PB +3)
Traits
Magic Resistance. The warden has Advantage on saving throws
against spells and other magical effects.
Actions
Multiattack. The warden makes two attacks, using Brand or
Javelin in any combination.
Brand. Melee Attack Roll: +6, reach 10 ft. Hit: 10 (2d6 + 3)
Slashing damage plus 3 (1d6) Fire damage if the attack roll had
Advantage. If the target is a Medium or smaller creature, it has
the Prone condition.
Javelin. Melee or Ranged Attack Roll: +6, reach 5 ft. or range
30/120 ft. Hit: 6 (1d6 + 3) Piercing damage.
Ash Cloud (Recharge
5–6). Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone.
Failure: 14 (4d6) Fire damage.
Success: Half damage.
Bonus Actions
Slip Away. The warden takes the Disengage or Hide action.
Reactions
Parry. Trigger: The warden is hit by a melee attack roll while
holding a weapon. Response: The warden adds 2 to its AC against
that attack, possibly causing it to miss.
"""
