package bike.hash

import org.bouncycastle.crypto.digests.{SHA3Digest, SHAKEDigest}

/** The hashes by Bouncy Castle, and the sampler as the specification writes it. */
object Reference {
  def shake256(message: Seq[Byte], outputBytes: Int): Seq[Byte] = {
    val output = new Array[Byte](outputBytes)
    val digest = new SHAKEDigest(256)
    digest.update(message.toArray, 0, message.size)
    digest.doFinal(output, 0, outputBytes)
    output.toSeq
  }

  def sha3_384(message: Seq[Byte]): Seq[Byte] = {
    val digest = new SHA3Digest(384)
    val output = new Array[Byte](digest.getDigestSize)
    digest.update(message.toArray, 0, message.size)
    digest.doFinal(output, 0)
    output.toSeq
  }

  def littleEndian(bytes: Seq[Byte]): BigInt = BigInt(1, bytes.reverse.toArray)

  /** The candidates for positions k - 1 down to 0, from k words of 32 bits. */
  def candidates(words: Seq[BigInt], n: Int): Seq[Int] =
    words.zip(words.indices.reverse).map { case (u, i) => i + (u * (n - i) >> 32).toInt }
}
