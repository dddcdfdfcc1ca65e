"""Some browsers can't be trusted with a history: an app's own keeps it apart, and iOS clears it after a week away."""

from markupsafe import Markup

from dinoland.records.codes.links import link
from dinoland.ui.actions import Action
from dinoland.ui.context import Context
from dinoland.ui.device import Device
from dinoland.ui.widgets.controls import link_button
from dinoland.ui.widgets.notices import notice


def real_browser_link(device: Device, fragment: str) -> str:
    """Asks the app to hand this address to the phone's own browser. Only LINE promises to."""
    scheme, _, place = device.site.partition("://")
    if device.in_app == "android":  # An intent takes the fragment for itself, and the game reads a query too.
        return f"intent://{place}?{fragment.removeprefix('#')}#Intent;scheme={scheme};end"
    return f"x-safari-{device.site}{fragment}" if device.in_app == "ios" else link(device.site, fragment)


def _offer(context: Context, text: str, address: str, label: str) -> Markup | None:
    go = link_button(address, label, "", "quiet")
    return None if context.store.settings.staying else notice(context.say, Action.STAY, "", text, go)


def safekeeping_notice(context: Context) -> Markup | None:
    """Once there is something to lose."""
    device, say = context.device, context.say
    at_risk = device.in_app or (device.ios and not device.installed)
    if not (at_risk and (context.store.people.anyone_stored or context.store.draft)):
        return None
    if device.in_app:
        return _offer(context, say("move.offer-app"), "#move", say("move.go"))
    return _offer(context, say("move.offer-home"), "#move&home", say("move.keep-them"))


def leave_app_notice(context: Context) -> Markup | None:
    """Before the first game in an app's own browser. LINE has been asked already, by leave-line.js."""
    if context.device.in_app in ("", "line"):
        return None
    way_out = real_browser_link(context.device, context.visit.address)
    return _offer(context, context.say("move.offer-leave"), way_out, context.say("move.open-browser"))
