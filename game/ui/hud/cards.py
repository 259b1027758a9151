"""Chooses and writes the card above the log: it answers whatever the pointer asks."""

from game.model.english import sentence
from game.model.srd_terms import title
from game.rules.d20.odds import percent
from game.rules.operations.prompts import Prompt
from game.text.health import health_gauge
from game.text.power_cards import stocks_of
from game.text.prompts import OptionText
from game.ui.hud.attack_card import write_attack, write_test
from game.ui.hud.choice_card import write_choice, write_price
from game.ui.hud.creature_card import movement_of, write_creature, write_state, write_stocks, write_unenforced
from game.ui.hud.move_card import write_dangers, write_move
from game.ui.hud.odds_card import write_action, write_power, write_save, write_summary
from game.ui.hud.side_view import write_side_view
from game.ui.input.aiming import Preview
from game.ui.kit import palette
from game.ui.kit.fonts import Face
from game.ui.playback.appearance import choice_icon, token_of
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.sheet import Sheet

_MOST_PROSPECTS = 3


def write_preview(sheet: Sheet, shown: ShownWorld, preview: Preview, hints: list[str], brief: bool = False) -> None:
    route, attack, choice, action, power = preview.route, preview.attack, preview.choice, preview.action, preview.power
    move = route.move if route and route.move and route.move.steps else None
    if attack:
        write_attack(sheet, shown, attack, preview.targets[0], move, preview.side)
        if power:
            write_summary(sheet, shown, power)
        write_dangers(sheet, shown, move)
        sheet.divider()
        sheet.say(f"{shown.name(attack.target)}: {movement_of(shown, attack.target)}", palette.SECONDARY, size=15)
        write_state(sheet, shown, attack.target)
        write_unenforced(sheet, shown, attack.target, brief=bool(preview.side))
    elif power and choice and choice.aim == "none" and not power.use.spread:
        write_choice(sheet, shown, choice)
        write_summary(sheet, shown, power)
    elif power:
        write_power(sheet, shown, power, preview.targets)
        write_dangers(sheet, shown, move)
    elif action and (preview.targets or (choice and not (choice.grant or choice.readied or move))):
        name = choice.name if choice else title(str(action.command.__struct_config__.tag))
        write_action(sheet, shown, name, action.command.by, preview)
        write_dangers(sheet, shown, move)
        action = None
    elif route and move:
        write_move(sheet, shown, route, move)
        _write_prospects(sheet, shown, preview)
    elif choice:
        write_choice(sheet, shown, choice)
    elif (who := preview.creature or shown.turn.active) not in shown.secrets:
        write_creature(sheet, shown, who, whole=bool(preview.creature) and not brief and not preview.side)
    else:
        sheet.say("Something unseen is taking its turn.", palette.SECONDARY)
    if choice:
        write_price(sheet, shown, choice)
    if preview.refusal:
        sheet.gap(3)
        sheet.row("warning", preview.refusal, colour=palette.ENEMY)
        write_side_view(sheet, shown, preview.side)
    elif action:
        sheet.gap(3)
        mark = "ready" if choice and choice.readied else choice_icon(choice) if choice else "door"
        sheet.row(
            mark, f"{'Then: ' if preview.orders[1:] else ''}{' '.join(preview.sentences)}", colour=palette.SELECTION
        )
    elif preview._replace(usual_layer=None) == Preview():
        for hint in filter(None, hints):
            sheet.divider()
            sheet.say(hint, palette.SECONDARY, most=7)


def write_option(sheet: Sheet, shown: ShownWorld, prompt: Prompt, option: OptionText) -> None:
    subtitle = f"{shown.name(prompt.who)} · {health_gauge(shown, prompt.who)[1]}"
    sheet.header(token_of(shown, prompt.who, sheet.frame.px(58)), option.label, subtitle)
    if option.odds and option.odds.test:
        (write_save if option.odds.resisted else write_test)(sheet, option.odds.test, option.outcome)
    else:
        sheet.say(sentence(option.outcome))
    write_stocks(sheet, stocks_of(shown, prompt.who))


def _write_prospects(sheet: Sheet, shown: ShownWorld, preview: Preview) -> None:
    if not preview.prospects:
        return
    sheet.divider()
    sheet.say("From there", palette.GOLD, Face.BOLD, 16)
    sheet.gap(2)
    for weapon, chances in preview.prospects[:_MOST_PROSPECTS]:
        words = f"{shown.name(chances.target)} · {weapon.name.lower()}"
        sheet.row(choice_icon(weapon), words, percent(chances.chance), palette.SELECTION)
    if more := len(preview.prospects[_MOST_PROSPECTS:]):
        sheet.say(f"and {more} more, marked on the map", palette.SECONDARY, size=15)
