"""`host --web`, as a command. tests/web has what browsers then get."""

import pytest


def test_the_command_names_its_links(host_briefly, cli):
    hosted = host_briefly(
        "gold", "--players", "ann,bob,cy", "--save", "g.toml", "--web", "--web-port", 0
    ).json
    site = f"http://127.0.0.1:{hosted['web']['port']}"
    assert [each["url"] for each in hosted["invitations"]] == [
        f"{site}/seat/{each['user']}" for each in hosted["invitations"]
    ]
    listed = cli("host", "g.toml", "--list").out
    assert hosted["web"]["join"] in listed.splitlines() and "█▀▀▀▀▀█" in listed
    proxied = host_briefly("--web", "--web-port", 0, "--address", "https://games.example.org/").json
    assert proxied["web"]["join"].startswith("https://games.example.org/room/") and not proxied["invitations"]
    assert "url" not in host_briefly("g.toml").json["invitations"][0]


@pytest.mark.parametrize(
    "words",
    [
        (),
        ("--web", "--players", "ann,bob"),
        ("ruby", "--web-port", 1),
        ("--web", "--address", "https://a.b/c"),
    ],
)
def test_the_command_refuses_what_it_cannot_mean(host_briefly, words):
    assert host_briefly(*words).code == 2
