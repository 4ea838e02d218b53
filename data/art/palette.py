"""The colours of the starter art, each under the character that stands for it in a sprite."""

CLEAR = "."
INK = "k"

# Each ramp runs from light to dark, and leans toward plum as it darkens.
COLOURS = {
    CLEAR: "00000000",
    INK: "33203aff",
    # Cream
    "w": "fff8e8ff",
    "W": "ecd3b8ff",
    # Leaves
    "l": "cfe872ff",
    "g": "93cf55ff",
    "G": "5aab52ff",
    "d": "37805aff",
    "D": "27504dff",
    # Soil and wood
    "t": "eab676ff",
    "s": "cd8a58ff",
    "S": "a96449ff",
    "u": "824a44ff",
    "U": "6b3c42ff",
    "x": "4d2e40ff",
    "X": "41283cff",
    # Stone
    "1": "e4dfe2ff",
    "2": "bab3c8ff",
    "3": "908aabff",
    "4": "6a648aff",
    "5": "4a4468ff",
    # Gold and fur
    "y": "fff0a0ff",
    "Y": "ffcf4aff",
    "o": "f7953aff",
    "O": "cf6332ff",
    # Berries
    "p": "ffa08fff",
    "r": "e9524fff",
    "R": "a93454ff",
    "v": "b583dbff",
    "V": "7d55b0ff",
    # Water
    "i": "dcf7f5ff",
    "c": "7fd6e6ff",
    "b": "45a5d6ff",
    "B": "356fb3ff",
    # Floors, kept low in contrast so that what stands on them reads first
    "f": "efd5a5ff",
    "F": "e4c494ff",
    "e": "cfa980ff",
    "n": "9bcf66ff",
    "N": "85bf5eff",
    # The distance
    "a": "c2e8ecff",
    "A": "d6efe8ff",
    "h": "c9e2f0ff",
    "H": "aed5e8ff",
    "j": "99c3e0ff",
    "m": "b0dec4ff",
    "M": "96cfbeff",
    "q": "7bbab5ff",
    # A cast shadow
    "z": "33203a38",
}

SKY = "#ade0f0"
DUSK = "#33203a"
