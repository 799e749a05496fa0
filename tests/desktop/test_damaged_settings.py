import pytest

from tests.running import posix_only, run
from tictactoe import paths
from tictactoe.storage import settings_file

HUGE_LIST = rb"@Variant(\0\0\0\x09\x7f\xff\xff\xff)"
LAUNCH = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
from tictactoe.storage import settings_file as store
print(store.load().theme, store.recent_files())
"""


@posix_only
@pytest.mark.parametrize(
    "value", [HUGE_LIST, b'"' + HUGE_LIST + b'"', b"a, " + HUGE_LIST, rb"@DateTime(\0\0\0\x09\x7f)"]
)
def test_a_value_that_claims_all_memory_is_set_aside(value):
    file, content = paths.settings_file(), b"[General]\nrecentFiles=" + value + b"\ntheme=dark\n"
    file.parent.mkdir(parents=True)
    file.write_bytes(content)
    done = run(python=LAUNCH)
    assert (done.returncode, done.stdout) == (0, "dark []\n")
    assert file.with_name("tictactoe.conf.damaged").read_bytes() == content


@pytest.mark.parametrize("name", ["a.ttt", "@Variant(x).ttt", "a, @Variant(x", "棋.sgf"])
def test_what_we_wrote_is_never_taken_for_damage(name):
    for names in ([name], ["other.ttt", name]):
        settings_file.add_recent_file(names[0])
        assert settings_file.recent_files() == names
    assert [file.name for file in paths.settings_file().parent.iterdir()] == ["tictactoe.conf"]
