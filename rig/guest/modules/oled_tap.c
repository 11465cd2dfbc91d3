// SPDX-License-Identifier: MIT OR GPL-2.0
/* I2C bus 1 with a listener at the OLED's address. i2c-stub refuses writes as long as a frame. */
#include <linux/debugfs.h>
#include <linux/i2c.h>
#include <linux/kfifo.h>
#include <linux/module.h>
#include <linux/sched.h>

#define OLED_ADDRESS 0x3c

static bool wired = true;
module_param(wired, bool, 0644);

/* Each write is kept as a 16-bit length and its bytes. One writer and one reader need no lock. */
static DEFINE_KFIFO(heard, u8, (1 << 22));
static struct dentry *file;

/* The kernel's log says when each program has first sent pixels, for a board with no hand in it. */
static void announce(void)
{
	static char last[TASK_COMM_LEN];

	if (strcmp(last, current->group_leader->comm)) {
		strscpy(last, current->group_leader->comm, sizeof(last));
		pr_err("oled-tap: pixels from %s\n", last);
	}
}

static int transfer(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	struct i2c_msg *message;

	for (message = messages; message < messages + count; message++) {
		if (!wired || message->addr != OLED_ADDRESS)
			return -EREMOTEIO;
		if (message->flags & I2C_M_RD) {
			memset(message->buf, 0, message->len);
		} else if (kfifo_avail(&heard) >= message->len + 2) {
			kfifo_in(&heard, (u8 *)&message->len, 2);
			kfifo_in(&heard, message->buf, message->len);
			if (message->len > 1 && message->buf[0] == 0x40)
				announce();
		}
	}
	return count;
}

static u32 abilities(struct i2c_adapter *adapter)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static ssize_t drain(struct file *opened, char __user *buffer, size_t size, loff_t *offset)
{
	unsigned int copied;

	return kfifo_to_user(&heard, buffer, size, &copied) ?: (ssize_t)copied;
}

static const struct file_operations operations = { .owner = THIS_MODULE, .read = drain };
static const struct i2c_algorithm algorithm = { .master_xfer = transfer, .functionality = abilities };
static struct i2c_adapter bus = { .owner = THIS_MODULE, .algo = &algorithm, .nr = 1, .name = "oled-tap" };

static int __init start(void)
{
	file = debugfs_create_file("oled-tap", 0400, NULL, NULL, &operations);
	return i2c_add_numbered_adapter(&bus);
}

module_init(start);
MODULE_DESCRIPTION("A stand-in for an OLED");
MODULE_LICENSE("Dual MIT/GPL");
