package bike.serial

import java.util.zip.CRC32

import spinal.core._

/** CRC-32/ISO-HDLC of a message of fixed length, as parallel logic. */
private[serial] object FrameCheck {

  /** A CRC is affine: that of zeros, plus a fixed pattern for each bit that is set. */
  def of(message: Bits): Bits = {
    def crc(value: BigInt): BigInt = {
      val state = new CRC32
      for (shift <- 0 until widthOf(message) by 8) state.update((value >> shift).toInt)
      state.getValue
    }
    val patterns = Seq.tabulate(widthOf(message))(bit => crc(BigInt(1) << bit) ^ crc(0))
    val sums = Seq.tabulate(32) { output =>
      val inputs = patterns.indices.filter(patterns(_).testBit(output))
      (message & B(inputs.map(BigInt(1) << _).sum, widthOf(message) bits)).xorR
    }
    B(sums) ^ B(crc(0), 32 bits)
  }
}
