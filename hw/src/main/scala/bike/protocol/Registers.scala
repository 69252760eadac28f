package bike.protocol

import bike.protocol.Access._

/** The registers on the AXI-Lite port. */
object Registers {
  object Magic extends Register("magic", 0x00, Read, "Identifies the design.")

  object Version extends Register("version", 0x04, Read, "The version of the protocol.")

  object Features extends Register("features", 0x08, Read, "What the board holds.") {
    val kinds = field("kinds", 0, 16, "Bit k is set if the board runs jobs of kind k.")
    val cores = field("cores", 16, 8, "How many jobs run at once.")
  }

  object RingLimits extends Register("ring_limits", 0x0c, Read, "The range of r.") {
    val minR = field("min_r", 0, 16, "The least r.")
    val maxR = field("max_r", 16, 16, "The greatest r.")
  }

  object WeightLimits extends Register("weight_limits", 0x10, Read, "The range of d and t.") {
    val maxD = field("max_d", 0, 16, "The greatest d.")
    val maxT = field("max_t", 16, 16, "The greatest t.")
  }

  object BankSize extends Register("bank_size", 0x14, Read, "The size of each bank.") {
    val jobLines = field("job_lines", 0, 16, "Lines for jobs.")
    val resultLines = field("result_lines", 16, 16, "Lines for results.")
  }

  object ClockKhz extends Register("clock_khz", 0x18, Read, "The rate of the cycle counts, in kHz.")

  object Build
      extends Register("build", 0x1c, Read, "The start of the SHA-256 of the image's sources.")

  object Owner
      extends Register("owner", 0x20, ReadWrite, "Any id; 0 at first. A change is a soft reset.")

  object Reset extends Register("reset", 0x24, Write, "Any value starts a soft reset.")

  object Interrupt extends Register("interrupt", 0x28, ReadWrite, "Controls the interrupt.") {
    val enable = field("enable", 0, 1, "Interrupt when a bank is done. A soft reset clears it.")
  }

  object Status extends Register("status", 0x2c, Read, "The board's state. Never all ones.") {
    val bank = for (b <- 0 until Protocol.Banks) yield {
      field(s"bank$b", 2 * b, 2, s"The state of bank $b.")
    }
    val overrun = for (b <- 0 until Protocol.Banks) yield {
      field(s"overrun$b", 4 + b, 1, s"The batch in bank $b stopped at a slot that does not fit.")
    }
    val resetting = field("resetting", 6, 1, "A reset is under way, and the banks are wiping.")
    val owner = field("owner", 16, 15, "The low bits of the owner, so that a takeover shows.")
  }

  object Doorbell extends Register("doorbell", 0x30, Write, "Starts a batch in an idle bank.") {
    val jobs = field("jobs", 0, 8, "The number of jobs.")
    val jobLines = field("job_lines", 8, 10, "Lines in each job's slot.")
    val resultLines = field("result_lines", 18, 10, "Lines in each result's slot.")
    val bank = field("bank", 28, 1, "The bank.")
  }

  object Acknowledge extends Register("acknowledge", 0x34, Write, "Wipes a done or idle bank.") {
    val bank = field("bank", 0, 1, "The bank.")
  }

  object Jobs extends Register("jobs", 0x38, Read, "Results written so far. Wraps.")

  object Cycles extends Register("cycles", 0x3c, Read, "Cycles with a bank busy so far. Wraps.")

  object Temperature extends Register("temperature", 0x40, Read, "The chip's own sensor.") {
    val kelvin16 = field("kelvin16", 0, 16, "In sixteenths of a kelvin, or 0 if there is none.")
  }

  object Image extends Register("image", 0x60, Read, "The image's name in ASCII, and then zeros.") {
    override def length: Int = 8
  }

  val all: Seq[Register] = Seq(
    Magic,
    Version,
    Features,
    RingLimits,
    WeightLimits,
    BankSize,
    ClockKhz,
    Build,
    Owner,
    Reset,
    Interrupt,
    Status,
    Doorbell,
    Acknowledge,
    Jobs,
    Cycles,
    Temperature,
    Image
  )
}

sealed abstract class BankState(val code: Int, val doc: String) extends Code

object BankState {
  case object Idle extends BankState(0, "Takes jobs and a doorbell.")
  case object Busy extends BankState(1, "Its batch is waiting or running.")
  case object Done extends BankState(2, "Its results can be read. No core holds any of the batch.")
  case object Wiping extends BankState(3, "Its jobs and results are being overwritten with zeros.")

  val all: Seq[BankState] = Seq(Idle, Busy, Done, Wiping)
}
