import pytest

from tests.monsters.duels import duel, hit, proves
from tests.story import ally


@pytest.mark.parametrize(
    ("kind", "gap", "allowed", "refused"),
    [
        ("owlbear", 0, "claws beak", "beak"),
        ("owlbear", 0, "claws", "claws"),
        ("ice-devil", 0, "bite claws tail", "tail"),
        ("deva", 0, "mace mace", "mace"),
        ("xorn", 0, "claw bite claw claw", "claw"),
        ("manticore", 0, "tail-spike tail-spike tail-spike", "bite"),
        ("manticore", 0, "tail-spike", "bite"),
        ("gladiator", 0, "spear shield-bash spear", "spear"),
        ("gladiator", 2, "spear spear", "spear"),
        ("bandit-captain", 0, "scimitar scimitar dagger", "dagger"),
        ("bandit-captain", 2, "dagger dagger", "dagger"),
        ("barbed-devil", 2, "hurl-flame hurl-flame", "hurl-flame"),
        ("merrow", 0, "bite harpoon", "claws"),
        ("lizardfolk", 0, "bite", "bite"),
        ("lizardfolk", 0, "bite javelin", "heavy-club"),
        ("wererat-hybrid", 0, "bite", "bite"),
        ("wererat-hybrid", 0, "bite shortsword", "shortsword"),
        ("wight", 0, "life-drain", "life-drain"),
        ("wight", 0, "life-drain longsword", "longsword"),
        ("veteran", 0, "longsword longsword shortsword", "shortsword"),
        ("weretiger-hybrid", 0, "claw claw", "bite"),
        ("werewolf-human", 0, "spear spear", "spear"),
        ("drider", 0, "longsword bite longsword", "longsword"),
        ("horned-devil", 0, "hurl-flame fork hurl-flame", "tail"),
    ],
)
def test_a_multiattack_allows_what_it_says_and_no_more(kind, gap, allowed, refused):
    fight = duel(kind, gap)
    for attack in allowed.split():
        fight.do("attack", "it", target="a", with_=attack, d20=[1, 1])
    fight.refuses("attack", "it", target="a", with_=refused)


@proves("grick: Multiattack")
def test_a_grick_bites_once_and_only_what_its_tentacles_have_hit():
    missed = duel("grick")
    missed.do("attack", "it", target="a", with_="tentacles", d20=[1])
    missed.refuses("attack", "it", target="a", with_="beak")
    hit(fight := duel("grick", b=ally(4, 5)), "tentacles")
    fight.refuses("attack", "it", target="b", with_="beak")
    hit(fight, "beak")
    fight.refuses("attack", "it", target="a", with_="beak")


@proves("violet-fungus: Multiattack")
@pytest.mark.parametrize("face", [1, 3])
def test_a_violet_fungus_rolls_for_its_attacks(face):
    fight = duel("violet-fungus", first="a")
    fight.end(dice=[face])
    for _ in range(face):
        hit(fight, "rotting-touch")
    fight.refuses("attack", "it", target="a", with_="rotting-touch")
