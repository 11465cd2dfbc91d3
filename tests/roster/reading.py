from hopbox.roster import read_class


def read_names(*arguments):
    return [child.name for child in read_class(*arguments)]
