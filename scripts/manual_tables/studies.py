"""The studies' tables in docs/validation.md."""
from functools import partial
from typing import Any

from .markdown import gain, gain_estimate, gain_range, json_of, table


def validated() -> Any:
    # validate spends a quarter of what compare does, so at this effort the two give the same intervals.
    return json_of("validate", "--only", "studies", "--effort", "4")


def published(figure: Any) -> str:
    low, high = figure["published"]["low"], figure["published"]["high"]
    if figure["name"] == "gain":
        return gain_range(low, high) + (" (not attempted)" if figure["not_reproduced"] else "")
    if figure["name"] == "bytes":
        return f"{low / 1e6:.0f} to {high / 1e6:.0f} MB/s, against {figure['predicted']['mean'] / 1e6:.1f} predicted"
    return ""


def studies() -> str:
    return table("Study|Change|From the ranges alone|From the fit|Published|Verdict", (
        [f"`{study['name']}`", f"`{study['change']}`",
         gain_range(study["prior_gain"]["low"], study["prior_gain"]["high"]), gain_estimate(study["gain"]),
         "; ".join(filter(None, map(published, study["figures"]))) or "shares only", study["verdict"]]
        for study in validated()["studies"]))


def curve(study: str, heading: str) -> str:
    series = [one for one in validated()["curves"] if one["study"] == study]
    series = [one for one in series if one["name"] == series[0]["name"]]
    return table("|>".join([heading, *(f"{point['x']:,.0f}" for point in series[0]["points"])]), (
        [f"`{one['change']}`", *(gain(point["y"]["mean"]) for point in one["points"])] if one["change"]
        else ["MB/s", *(f"{point['y']['mean'] / 1e6:.1f}" for point in one["points"])] for one in series))


BLOCKS = {"studies": studies,
          "ip-map-cache": partial(curve, "ip-map-cache", "Clients"),
          "rename-lock": partial(curve, "rename-lock", "Renames a second"),
          "commit-coalescing": partial(curve, "commit-coalescing", "Bytes in a COMMIT")}
