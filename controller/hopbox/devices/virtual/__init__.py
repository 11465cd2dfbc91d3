"""What stands in for the pins, the I2C bus and the serial port on a laptop."""
