"""`python -m release.music` renders every score again. It needs SoX, for the room and for Ogg."""

import subprocess
from array import array

from boardgames.storage.resources import music_file
from release.music.scores import SCORES
from release.music.synthesiser import RATE, render

for game, score in SCORES.items():
    loop = render(score)
    # The second time round has the echo of the loop's end in its beginning, so it has no seam.
    subprocess.run(
        [
            *f"sox -R -t f32 -r {RATE} -c 1 - -C 1 --comment".split(),
            f"score={score.fingerprint}",
            music_file(game),
            *f"highpass 45 reverb {score.room} 60 trim {len(loop)}s".split(),
        ],
        input=array("f", loop * 2).tobytes(),
        check=True,
    )
    print(f"{music_file(game)}: {len(loop) / RATE:.0f} s")
