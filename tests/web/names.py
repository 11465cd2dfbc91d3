"""Children for the pages' tests."""

AWKWARD = ("<b>Al</b>", "=Sum", "-v", "Zoë", "李明")
FIRST = "Ana Ben Caro Dev Elif Femi Gus Hana Ivo Jun Kai Lucía Mo Noor Omar Pia Quinn Rosa Sam Tess"
LAST = "Abe Bell Cruz Diaz Eze Fox Gray Hill Ito Jain Kim Lee Mora Nash Ortiz Park Ruiz Shah Toro"


def names(count):
    first, last = FIRST.split(), LAST.split()
    return [
        f"{first[n % 20]} {last[n % 19]}" + (f" {n // 380 + 1}" if n >= 380 else "")
        for n in range(count)
    ]
